/* Values as people type them into a file. Any thread. */
#ifndef HOST_TYPED_H
#define HOST_TYPED_H

/* Without a comment after it or spaces around it, and with wide letters made narrow. Never NULL;
 * the caller frees it. */
char *typed_bare(const char *typed);

#endif
