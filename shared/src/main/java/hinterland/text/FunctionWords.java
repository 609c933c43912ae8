package hinterland.text;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words that say nothing of a text's subject, from Lucene's stop lists. Only the lists of an event's own languages
 * apply, since "war" and "die" are such words in German. In a language with no list, frequency alone discounts them.
 */
public final class FunctionWords {
    private static final String LUCENE = "/org/apache/lucene/analysis/";
    private static final String SNOWBALL =
            "danish dutch english finnish french german hungarian italian norwegian portuguese russian spanish swedish";
    private static final String OTHERS = "ar bg bn ca cz el fa hi id ro th tr";
    private static final List<WordSet> LANGUAGES = Stream.concat(
                    Stream.of(SNOWBALL.split(" ")).map(name -> LUCENE + "snowball/" + name + "_stop.txt"),
                    Stream.of(OTHERS.split(" ")).map(code -> LUCENE + code + "/stopwords.txt"))
            .map(WordSet::read)
            .toList();

    private static final int TEXTS_READ = 500;

    /** A text is taken to be in the language whose list has most of its words, if that is at least so many. */
    private static final int FEWEST_WORDS = 3;

    private static final double LEAST_SHARE = 0.03;

    private FunctionWords() {}

    /** Takes the {@link WordKeys} of some of an event's texts. */
    public static WordSet of(List<int[]> texts) {
        int step = Math.max(1, texts.size() / TEXTS_READ);
        int[] votes = new int[LANGUAGES.size()];
        for (int text = 0; text < texts.size(); text += step) {
            int language = language(texts.get(text));
            if (language >= 0) {
                votes[language]++;
            }
        }
        double needed = LEAST_SHARE * texts.size() / step;
        return IntStream.range(0, votes.length)
                .filter(language -> votes[language] > needed)
                .mapToObj(LANGUAGES::get)
                .reduce(WordSet.read("chatter.txt"), WordSet::plus);
    }

    private static int language(int[] words) {
        int best = -1;
        int most = FEWEST_WORDS - 1;
        for (int language = 0; language < LANGUAGES.size(); language++) {
            int found = 0;
            for (int word : words) {
                found += LANGUAGES.get(language).contains(word) ? 1 : 0;
            }
            if (found > most) {
                best = language;
                most = found;
            }
        }
        return best;
    }
}
