/** Carries the questions of Play mode between the page and a referee. */
package winnow.web.play;
