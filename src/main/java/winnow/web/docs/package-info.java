/** Serves the tutorial and the language reference as plain pages, which need no session. */
package winnow.web.docs;
