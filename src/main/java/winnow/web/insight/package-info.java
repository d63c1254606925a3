/** Carries the questions of the page's panels to a run. */
package winnow.web.insight;
