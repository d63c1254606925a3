/**
 * The server of the page: a thin shell of Vaadin components around the web components in {@code
 * frontend/}.
 *
 * <p>Each open page has a {@link winnow.web.Channel}, which takes its requests off the session lock
 * and hands them, in order, to a {@link winnow.web.Workbench} for the text and a {@link
 * winnow.web.Playback} for the run.
 */
package winnow.web;
