package hinterland.pipeline;

import hinterland.census.Census;
import hinterland.census.Overview;
import hinterland.census.Survey;
import hinterland.centralization.Centralization;
import hinterland.centralization.InteractionMatrix;
import hinterland.centralization.RegionExchange;
import hinterland.centralization.Representativeness;
import hinterland.uploads.Setup;
import java.util.List;

/**
 * The part of the report that needs only the known users.
 *
 * @param regions each region's row of Table 3
 */
record Findings(
        Survey.Input input,
        Overview overview,
        Centralization centralization,
        Representativeness representativeness,
        List<RegionExchange> regions) {

    static Findings of(Survey survey, Setup setup) {
        Census census = survey.census();
        long[] known = new long[setup.regions().size()];
        census.users().stream()
                .filter(user -> census.region()[user] >= 0)
                .forEach(user -> known[census.region()[user]]++);
        var centralization = Centralization.of(
                survey, setup.regions(), setup.hubs(), setup.settings().seed());
        return new Findings(
                survey.input(),
                survey.overview(),
                centralization,
                Representativeness.of(setup.regions(), known),
                new InteractionMatrix(centralization.matrix())
                        .trade(setup.regions(), centralization.hubIndex(setup.regions())));
    }
}
