/** The function that records a build's failure. */
package hinterland.functions.fail;
