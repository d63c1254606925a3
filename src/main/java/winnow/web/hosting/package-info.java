/** What a public server needs beside the page: limits, security headers, health and metrics. */
package winnow.web.hosting;
