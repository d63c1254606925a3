/** The server's side of {@code frontend/src/setting}: Edit mode's verdict, and Generate. */
package winnow.web.setting;
