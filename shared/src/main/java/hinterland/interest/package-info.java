/**
 * Leading indicators of interest, after Alonso, Marshall and Najork, HCIR 2013: 13 features and a logistic regression.
 */
package hinterland.interest;
