package hinterland.functions.search;

import hinterland.aws.AwsStores;
import hinterland.aws.GatewayHandler;
import hinterland.build.Stores;
import hinterland.serving.api.Api;
import hinterland.serving.api.Catalog;
import hinterland.serving.search.Search;

/** Serves searches and pins from a build's tables, which it keeps in {@code /tmp} while that is live and it is asked about no other. */
public final class SearchHandler extends GatewayHandler {
    private final Search search;
    private final Api api;

    public SearchHandler() {
        super("search");
        Stores stores = AwsStores.ofFunction();
        search = new Search(stores);
        api = new Api(new Catalog(stores.coordinator(), search));
    }

    @Override
    protected Api api() {
        search.closeIfSpent();
        return api;
    }
}
