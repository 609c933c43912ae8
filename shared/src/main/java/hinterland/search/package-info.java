/** Finds a build's tweets by their words or ids, and keeps editors' selections in step with the builds. */
package hinterland.search;
