PHP_ARG_ENABLE([floor], [whether to enable floor], [AS_HELP_STRING([--enable-floor], [Enable floor])])

AS_IF([test "$PHP_FLOOR" != "no"], [PHP_NEW_EXTENSION([floor], [floor.c], [$ext_shared])])
