/** The command line: {@code serve} starts the page, and {@code solve} solves without it. */
package winnow.cli;
