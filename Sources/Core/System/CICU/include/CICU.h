// What Platter asks of ICU. Its own headers must stay out of this one, in the .c files: they clash
// with those of Foundation's copy of ICU in any program that imports both, and its functions have
// its version in their names, behind macros that Swift cannot import.

#include <stdbool.h>
#include <stdint.h>

bool platter_is_right_to_left(const char *locale);

// Writes the locale's script, or its likeliest. Returns the length.
int32_t platter_likely_script(const char *locale, char *script, int32_t capacity);

// Writes the one of the candidates that is nearest to the locale. Returns the length.
int32_t platter_nearest_locale(const char *locale, const char *const *candidates,
                               int32_t count, char *nearest, int32_t capacity);

// Writes the plural category of a decimal, shown as the number skeleton says. Returns the length.
int32_t platter_plural_category(const char *locale, const char *decimal,
                                const uint16_t *skeleton, int32_t skeleton_length,
                                uint16_t *category, int32_t capacity);

// Writes the locale's name in English. Returns the length.
int32_t platter_locale_name(const char *locale, uint16_t *name, int32_t capacity);

// Calls `receive` with each locale that ICU has data for, and with each of that locale's names in
// English, such as "Portuguese (Brazil)" and "Brazilian Portuguese".
void platter_list_locale_names(void *context,
                               void (*receive)(void *context, const char *locale,
                                               const uint16_t *name, int32_t length));

// Sets `canBreak[i]` where a line may start at unit `i`. It must hold `length + 1` values.
void platter_line_breaks(const uint16_t *text, int32_t length, const char *locale,
                         bool *canBreak);

// Fills in the embedding level of each unit, and returns that of the paragraph.
uint8_t platter_bidi_levels(const uint16_t *text, int32_t length, bool isRightToLeft,
                            uint8_t *levels);
