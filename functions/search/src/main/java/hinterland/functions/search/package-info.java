/** The function behind the search route. */
package hinterland.functions.search;
