package hinterland.functions.geolocate;

import hinterland.aws.TaskHandler;

/** Runs the stages that de-duplicate tweets, place users and measure centralization. */
public final class GeolocateHandler extends TaskHandler {}
