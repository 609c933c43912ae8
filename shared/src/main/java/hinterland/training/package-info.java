/** The stages that learn from samples of an event: its location corpus, its content classifier and its inference of regions. */
package hinterland.training;
