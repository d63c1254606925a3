/**
 * The one reader behind {@code solve} and the Import box. Its rule: what it cannot be sure of, it
 * asks about or refuses, and it says why.
 *
 * <p>Formats that announce themselves (links, saves, XML, JSON) have a class each. Plain text takes
 * one path: {@code Line} → {@code Row} of tokens → {@code Block} of rows, or {@code OneLine} →
 * {@code Table} of cells → {@code Interpreter}, which settles the genre, alphabet and boxes.
 */
package winnow.formats.read;
