/** Drives the pages in each installed browser. A page's tests extend {@link org.crownhead.web.browser.PageTest}. */
package org.crownhead.web.browser;
