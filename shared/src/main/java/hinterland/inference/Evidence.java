package hinterland.inference;

import hinterland.census.Census;
import hinterland.classifiers.LocationCorpus;

/**
 * What speaks for each class as a user's home. The classes are the regions and, last, abroad: without it every
 * foreigner would be put somewhere in the country.
 */
final class Evidence {
    /** Every class is described by the same signs, so a small region profits from what large ones teach. */
    private enum Sign {
        PRIOR,
        MARGIN,
        POSITIVE_MARGIN,
        COSINE,
        COSINE_SHARE,
        ADDRESSED,
        ADDRESSED_SHARE,
        ADDRESSING,
        ADDRESSING_SHARE,
        NAMED_IN_TEXT,
        NAMED_IN_TEXT_SHARE,
        NAMED_IN_BIO,
        NAMED_IN_BIO_SHARE,
        NAMED_IN_NAME,
        NAMED_IN_NAME_SHARE,
        /** Everyone names the place where the story happens. This lets that count for less. */
        NAMED_IN_TEXT_BY_PRIOR
    }

    static final int SIGNS = Sign.values().length;

    private final Census census;
    private final LocationCorpus corpus;
    private final Neighbours addressed;
    private final Neighbours addressing;

    Evidence(Census census, LocationCorpus corpus) {
        this.census = census;
        this.corpus = corpus;
        addressed = Neighbours.addressed(census);
        addressing = Neighbours.addressing(census);
    }

    static int classOf(int region, int classes) {
        return region == Census.ABROAD ? classes - 1 : region;
    }

    /**
     * {@link #SIGNS} values for each class in turn.
     *
     * @param margins the token model's score for each class
     * @param priors each class's share of the training users
     */
    float[] signs(int account, Dossier dossier, float[] margins, float[] priors) {
        int classes = priors.length;
        float[] signs = new float[classes * SIGNS];
        float[][] named = new float[Dossier.Source.ACCOUNT.ordinal()][classes];
        for (int k = 0; k < dossier.named.size(); k += 2) {
            named[dossier.named.getInt(k + 1)][dossier.named.getInt(k)]++;
        }
        amount(signs, Sign.COSINE, dossier.similarities(corpus, census.region()[account]));
        amount(signs, Sign.ADDRESSED, addressed.byClass(account, classes));
        amount(signs, Sign.ADDRESSING, addressing.byClass(account, classes));
        amount(signs, Sign.NAMED_IN_TEXT, named[Dossier.Source.TEXT.ordinal()]);
        amount(signs, Sign.NAMED_IN_BIO, named[Dossier.Source.BIO.ordinal()]);
        amount(signs, Sign.NAMED_IN_NAME, named[Dossier.Source.NAME.ordinal()]);
        for (int label = 0; label < classes; label++) {
            int at = label * SIGNS;
            signs[at + Sign.PRIOR.ordinal()] = (float) Math.log(priors[label]);
            signs[at + Sign.MARGIN.ordinal()] = margins[label];
            signs[at + Sign.POSITIVE_MARGIN.ordinal()] = Math.max(0, margins[label]);
            signs[at + Sign.NAMED_IN_TEXT_BY_PRIOR.ordinal()] =
                    priors[label] * signs[at + Sign.NAMED_IN_TEXT_SHARE.ordinal()];
        }
        return signs;
    }

    /** Writes ln(1 + amount) as the sign, and the class's share of the whole as the next one. */
    private static void amount(float[] signs, Sign sign, float[] amounts) {
        float total = 0;
        for (float amount : amounts) {
            total += amount;
        }
        for (int label = 0; label < amounts.length; label++) {
            if (amounts[label] > 0) {
                signs[label * SIGNS + sign.ordinal()] = (float) Math.log(1 + amounts[label]);
                signs[label * SIGNS + sign.ordinal() + 1] = amounts[label] / total;
            }
        }
    }
}
