#ifdef SECOND_SWAPPED
#define TWIN_IS_SWAPPED
#endif
#include "twin.h"

twin second_twin;
