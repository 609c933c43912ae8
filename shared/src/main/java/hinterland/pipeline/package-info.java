/**
 * The stages, in their order: {@link hinterland.pipeline.Ingest}, {@link hinterland.pipeline.Geolocate},
 * {@link hinterland.pipeline.Corpus}, {@link hinterland.pipeline.Train}, {@link hinterland.pipeline.Publish} and
 * {@link hinterland.pipeline.Sweep}. {@link hinterland.pipeline.InterestTraining} stands beside them. Each takes its trigger as a
 * hint, reads the present state, and may safely run again. It throws only for faults that a retry can mend; bad input
 * ends in the event's report.
 */
package hinterland.pipeline;
