/* The class files in a JDK's lib/modules, which is in the "jimage" format that jlink writes. */
#ifndef DRAFTER_PARSERS_CLASSPATH_RUNTIME_IMAGE_H
#define DRAFTER_PARSERS_CLASSPATH_RUNTIME_IMAGE_H
#include "base/common.h"
#include "base/glib.h"

typedef struct RuntimeImage RuntimeImage;

bool runtime_image_has_magic(GBytes *bytes);

/* `bytes` must outlive the image. On failure it returns NULL and sets `*problem`, which the caller frees. */
RuntimeImage *runtime_image_open(GBytes *bytes, char **problem);
void runtime_image_close(RuntimeImage *image);

size_t runtime_image_count(const RuntimeImage *image);

/* `java.base/java/lang/String.class`. The names are in order, and valid as long as the image. */
const char *runtime_image_name(const RuntimeImage *image, size_t index);

/* The caller releases the result. */
GBytes *runtime_image_read(const RuntimeImage *image, size_t index);

#endif
