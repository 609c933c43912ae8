/** The stages that turn an event's records into distinct tweets, placed users and the edges between them. */
package hinterland.census;
