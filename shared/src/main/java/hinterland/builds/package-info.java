/** A build of an event: its plan, its stages and the tables that they hand on. */
package hinterland.builds;
