#ifndef DRAW_RASTER_EXIF_H
#define DRAW_RASTER_EXIF_H

#include "base/span.h"
#include "draw/raster/raster.h"

/* Turns a photograph the way up that its Exif segment names, as viewers and editors do. Any other
 * segment leaves it as it is. Fails only for lack of memory. */
bool raster_orient(struct raster *raster, struct span segment, struct error *err);

#endif
