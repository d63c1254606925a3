/** What the home page shows of the catalogue: its entries, and a picture of each. */
package winnow.web.gallery;
