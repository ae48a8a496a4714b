#include "words/formats/digits.h"

#include "words/formats/digits.inc"
