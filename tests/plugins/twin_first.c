#ifdef FIRST_SWAPPED
#define TWIN_IS_SWAPPED
#endif
#include "twin.h"

twin first_twin;
