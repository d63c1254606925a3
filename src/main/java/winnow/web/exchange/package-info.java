/**
 * The server's side of the Import and Export dialogs. It keeps nothing between requests: the
 * browser holds the list of what was read, and sends back the puzzle that the visitor picks.
 */
package winnow.web.exchange;
