package hinterland.inference;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hinterland.base.Hash;
import hinterland.base.Recent;
import hinterland.census.Census;
import hinterland.classifiers.Example;
import hinterland.classifiers.LocationCorpus;
import hinterland.classifiers.SparseVector;
import hinterland.places.Gazetteer;
import hinterland.text.Tokenizer;
import hinterland.text.WordList;
import hinterland.tweets.Mention;
import hinterland.tweets.Tweet;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that one user wrote or says of themselves, apart from their profile location, as numbers in no order. */
final class Dossier {
    /** Where a token or a place name was found. */
    enum Source {
        TEXT,
        BIO,
        NAME,
        ACCOUNT,
        SITE
    }

    static final int ROLES = Census.KEPT | Census.ORIGINAL | Census.NAME | Census.BIO;

    /** Hashes of words, mentioned accounts and linked sites. */
    final IntArrayList tokens = new IntArrayList(48);
    /** The corpus's terms in the user's tweets. */
    final IntArrayList terms = new IntArrayList(0);
    /** A region and a source for each place name. */
    final IntArrayList named = new IntArrayList(0);

    private final IntArrayList contributed = new IntArrayList(0);
    private final IntArrayList contributedOncePerTweet = new IntArrayList(0);

    /** Reads observations into the parts of their authors' dossiers. It may be used from every core. */
    static final class Reader {
        private final Census census;
        private final Function<WordList, int[]> terms;
        private final Gazetteer gazetteer;
        /** Most retweets are of a few texts. */
        private final Recent<String, Dossier> retweeted = new Recent<>(text -> readText(text, new Dossier()));

        /** @param terms finds the corpus's terms in a text */
        Reader(Census census, Function<WordList, int[]> terms, Gazetteer gazetteer) {
            this.census = census;
            this.terms = terms;
            this.gazetteer = gazetteer;
        }

        Dossier read(int observation, Tweet tweet) {
            var dossier = new Dossier();
            if (census.has(observation, Census.KEPT | Census.ORIGINAL)) {
                Tweet said = requireNonNullElse(tweet.retweeted(), tweet);
                if (tweet.retweeted() == null) {
                    readText(said.text(), dossier);
                } else {
                    dossier.absorb(retweeted.apply(said.text()))
                            .point(said.author().handle());
                }
                for (Mention mention : said.mentions()) {
                    dossier.point(mention.handle());
                }
                for (String link : said.links()) {
                    dossier.token(Source.SITE, site(link).hashCode());
                }
                if (census.region()[census.author()[observation]] >= 0
                        && census.has(observation, Census.CANDIDATE)
                        && Example.belongsInCorpus(tweet)) {
                    dossier.contributed.addAll(dossier.terms);
                    dossier.contributedOncePerTweet.addElements(
                            0, SparseVector.counting(dossier.terms.toIntArray()).indices());
                }
            }
            if (census.has(observation, Census.BIO)) {
                dossier.read(Source.BIO, requireNonNull(tweet.author().bio()), gazetteer);
            }
            if (census.has(observation, Census.NAME)) {
                dossier.read(Source.NAME, requireNonNull(tweet.author().name()), gazetteer);
            }
            return dossier;
        }

        private Dossier readText(String text, Dossier dossier) {
            dossier.terms.addElements(0, terms.apply(dossier.read(Source.TEXT, text, gazetteer)));
            return dossier;
        }
    }

    private WordList read(Source source, String text, Gazetteer gazetteer) {
        WordList words = Tokenizer.of(text);
        for (int word = 0; word < words.size(); word++) {
            token(source, words.code(word));
        }
        for (int region : gazetteer.regionsNamedIn(text)) {
            named.add(region);
            named.add(source.ordinal());
        }
        return words;
    }

    private void point(@Nullable String handle) {
        if (handle != null) {
            token(Source.ACCOUNT, handle.toLowerCase(Locale.ROOT).hashCode());
        }
    }

    private void token(Source source, int hashCode) {
        tokens.add((int) Hash.of(source.ordinal(), hashCode));
    }

    private static String site(String link) {
        int path = link.indexOf('/', "https://".length());
        return path < 0 ? link : link.substring(0, path);
    }

    Dossier absorb(Dossier other) {
        tokens.addAll(other.tokens);
        terms.addAll(other.terms);
        named.addAll(other.named);
        contributed.addAll(other.contributed);
        contributedOncePerTweet.addAll(other.contributedOncePerTweet);
        return this;
    }

    /** The paper's similarity features, with the user's own tweets taken out of the corpus. */
    float[] similarities(LocationCorpus corpus, int region) {
        return corpus.similarities(
                SparseVector.counting(terms.toIntArray()),
                contributed.isEmpty()
                        ? LocationCorpus.Contribution.NONE
                        : new LocationCorpus.Contribution(
                                region,
                                SparseVector.counting(contributed.toIntArray()),
                                SparseVector.counting(contributedOncePerTweet.toIntArray())));
    }
}
