#include "CICU.h"

#include <unicode/uenum.h>
#include <unicode/uldnames.h>
#include <unicode/uloc.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>

bool platter_is_right_to_left(const char *locale) {
  return uloc_isRightToLeft(locale);
}

int32_t platter_likely_script(const char *locale, char *script, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  char full[ULOC_FULLNAME_CAPACITY] = "";
  uloc_addLikelySubtags(locale, full, sizeof full - 1, &status);
  int32_t length = uloc_getScript(full, script, capacity, &status);
  return U_SUCCESS(status) ? length : 0;
}

int32_t platter_nearest_locale(const char *locale, const char *const *candidates,
                               int32_t count, char *nearest, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UAcceptResult outcome;
  UEnumeration *available = uenum_openCharStringsEnumeration(candidates, count, &status);
  int32_t length = uloc_acceptLanguage(nearest, capacity, &outcome, &locale, 1, available, &status);
  uenum_close(available);
  return U_SUCCESS(status) && length > 0 ? length : 0;
}

int32_t platter_plural_category(const char *locale, const char *decimal,
                                const uint16_t *skeleton, int32_t skeleton_length,
                                uint16_t *category, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UPluralRules *rules = uplrules_open(locale, &status);
  UNumberFormatter *formatter = unumf_openForSkeletonAndLocale(skeleton, skeleton_length, "", &status);
  UFormattedNumber *number = unumf_openResult(&status);
  unumf_formatDecimal(formatter, decimal, -1, number, &status);
  int32_t length = uplrules_selectFormatted(rules, number, category, capacity, &status);
  unumf_closeResult(number);
  unumf_close(formatter);
  uplrules_close(rules);
  return U_SUCCESS(status) ? length : 0;
}

int32_t platter_locale_name(const char *locale, uint16_t *name, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = uloc_getDisplayName(locale, "en", name, capacity, &status);
  return U_SUCCESS(status) ? length : 0;
}

void platter_list_locale_names(void *context,
                               void (*receive)(void *context, const char *locale,
                                               const uint16_t *name, int32_t length)) {
  const UDialectHandling styles[] = {ULDN_STANDARD_NAMES, ULDN_DIALECT_NAMES};

  for (size_t style = 0; style < sizeof styles / sizeof *styles; style++) {
    UErrorCode status = U_ZERO_ERROR;
    ULocaleDisplayNames *names = uldn_open("en", styles[style], &status);
    // The aliases include such everyday tags as zh_TW.
    UEnumeration *locales = uloc_openAvailableByType(ULOC_AVAILABLE_WITH_LEGACY_ALIASES, &status);

    const char *locale;
    while ((locale = uenum_next(locales, NULL, &status)) != NULL) {
      UErrorCode nameStatus = U_ZERO_ERROR;
      uint16_t name[ULOC_FULLNAME_CAPACITY];
      int32_t length = uldn_localeDisplayName(names, locale, name, ULOC_FULLNAME_CAPACITY, &nameStatus);
      if (U_SUCCESS(nameStatus)) receive(context, locale, name, length);
    }

    uenum_close(locales);
    uldn_close(names);
  }
}
