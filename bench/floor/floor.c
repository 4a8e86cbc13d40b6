/* The yardstick of the benchmarks: see floor.stub.php. */

#include "php.h"

struct floor {
    zend_string *bytes;
    zend_object object;
};

static zend_class_entry *floor_ce;
static zend_object_handlers handlers;

static struct floor *floor_of(zend_object *object) { return (struct floor *)((char *)object - handlers.offset); }

static zend_object *create(zend_class_entry *ce)
{
    struct floor *self = zend_object_alloc(sizeof *self, ce);
    self->bytes = ZSTR_EMPTY_ALLOC();
    zend_object_std_init(&self->object, ce);
    self->object.handlers = &handlers;
    return &self->object;
}

static void destroy(zend_object *object)
{
    zend_string_release(floor_of(object)->bytes);
    zend_object_std_dtor(object);
}

#define READ_BYTES() \
    zend_string *bytes = ZSTR_EMPTY_ALLOC(); \
    ZEND_PARSE_PARAMETERS_START(0, 1) \
        Z_PARAM_OPTIONAL \
        Z_PARAM_STR(bytes) \
    ZEND_PARSE_PARAMETERS_END()

static ZEND_METHOD(Floor, set)
{
    READ_BYTES();
    struct floor *self = floor_of(Z_OBJ_P(ZEND_THIS));
    zend_string_release(self->bytes);
    self->bytes = zend_string_copy(bytes);
}

static ZEND_METHOD(Floor, get) { RETURN_STR_COPY(floor_of(Z_OBJ_P(ZEND_THIS))->bytes); }

static ZEND_METHOD(Floor, copy)
{
    READ_BYTES();
    RETURN_STRINGL(ZSTR_VAL(bytes), ZSTR_LEN(bytes));
}

static ZEND_METHOD(Floor, wrap)
{
    READ_BYTES();
    RETVAL_OBJ(create(floor_ce));
    floor_of(Z_OBJ_P(return_value))->bytes = zend_string_init(ZSTR_VAL(bytes), ZSTR_LEN(bytes), false);
}

ZEND_BEGIN_ARG_INFO_EX(takes_bytes, 0, 0, 0)
ZEND_ARG_INFO(0, bytes)
ZEND_END_ARG_INFO()

/* clang-format off */
static const zend_function_entry methods[] = {
    ZEND_MALIAS(Floor, __construct, set, takes_bytes, ZEND_ACC_PUBLIC)
    ZEND_ME(Floor, set, takes_bytes, ZEND_ACC_PUBLIC)
    ZEND_ME(Floor, get, takes_bytes, ZEND_ACC_PUBLIC)
    ZEND_ME(Floor, copy, takes_bytes, ZEND_ACC_PUBLIC | ZEND_ACC_STATIC)
    ZEND_ME(Floor, wrap, takes_bytes, ZEND_ACC_PUBLIC | ZEND_ACC_STATIC)
    ZEND_FE_END
};
/* clang-format on */

static PHP_MINIT_FUNCTION(floor)
{
    zend_class_entry ce;
    INIT_CLASS_ENTRY(ce, "Floor", methods);
    floor_ce = zend_register_internal_class(&ce);
    floor_ce->create_object = create;
    handlers = std_object_handlers;
    handlers.offset = offsetof(struct floor, object);
    handlers.free_obj = destroy;
    handlers.clone_obj = NULL;
    return SUCCESS;
}

zend_module_entry floor_module_entry = {
    STANDARD_MODULE_HEADER, "floor", NULL, PHP_MINIT(floor), NULL, NULL, NULL, NULL, NULL, STANDARD_MODULE_PROPERTIES,
};

ZEND_GET_MODULE(floor)
