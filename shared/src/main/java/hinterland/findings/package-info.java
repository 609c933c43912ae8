/** What a build finds out from its known users: where every record went, who was placed, and the verdict on centralization. */
package hinterland.findings;
