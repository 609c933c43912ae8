/** The function that plans builds. */
package hinterland.functions.plan;
