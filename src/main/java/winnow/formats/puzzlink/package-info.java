/**
 * Links to puzz.link and pzv.jp, both ways. {@link winnow.formats.puzzlink.Envelope} is the part
 * that all genres share; each genre adds a {@link winnow.formats.puzzlink.Body}.
 */
package winnow.formats.puzzlink;
