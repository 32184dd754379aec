/* What GMime's configure would find on Windows. Debian's source has no such script. */
#pragma once

#define HAVE_GETADDRINFO 1
#define HAVE_GETHOSTNAME 1
#define HAVE_UNISTD_H 1
#define HAVE_WINSOCK2_H 1
#define ICONV_CONST
