/* Goes between mypyc's run-time library and the code that it generates. See "Compiling" in docs/contributing.md.
 *
 * Rules code lives on small integers and short lists, and mypyc makes a call to box, fetch, append or free each one.
 * These take the common case inline, and leave any other to the function that they stand in for.
 * They rely on the GIL, and on names in the version of mypyc that pyproject.toml pins.
 */
#if defined(__GNUC__) && !defined(Py_GIL_DISABLED)

#define INLINE static inline __attribute__((always_inline))
#define RARE static __attribute__((cold, noinline))
#define ITEMS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)
#define RESIZE(list, size) Py_SET_SIZE((PyListObject *)(list), size)

/* Integers. Python keeps those up to 256 ready made, and nearly every move is larger. */

#define KEPT_INTEGERS (1 << 17)
static PyObject *kept_integers[KEPT_INTEGERS];

#if PY_VERSION_HEX >= 0x030C0000
#define IS_SMALL(integer) PyUnstable_Long_IsCompact((PyLongObject *)(integer))
#define VALUE(integer) PyUnstable_Long_CompactValue((PyLongObject *)(integer))
#else
#define IS_SMALL(integer) ((size_t)(Py_SIZE(integer) + 1) < 3)
#define VALUE(integer) (Py_SIZE(integer) * (Py_ssize_t)((PyLongObject *)(integer))->ob_digit[0])
#endif

RARE CPyTagged unbox_large(PyObject *integer) { return CPyTagged_FromObject(integer); }
RARE CPyTagged borrow_large(PyObject *integer) { return CPyTagged_BorrowFromObject(integer); }
RARE void hold_large(CPyTagged number) { CPyTagged_IncRef(number); }
RARE void drop_large(CPyTagged number) { CPyTagged_DecRef(number); }

INLINE CPyTagged unbox(PyObject *integer) {
    return likely(IS_SMALL(integer)) ? (CPyTagged)VALUE(integer) << 1 : unbox_large(integer);
}

INLINE CPyTagged borrow(PyObject *integer) {
    return likely(IS_SMALL(integer)) ? (CPyTagged)VALUE(integer) << 1 : borrow_large(integer);
}

/* Is this mypyc integer from 0 to just under the limit? */
INLINE bool is_below(CPyTagged number, size_t limit) { return CPyTagged_CheckShort(number) && number >> 1 < limit; }

CPy_NOINLINE static PyObject *box_anew(CPyTagged number) {
    PyObject *integer = CPyTagged_StealAsObject(number);
    if (is_below(number, KEPT_INTEGERS)) kept_integers[number >> 1] = Py_NewRef(integer);
    return integer;
}

INLINE PyObject *box(CPyTagged number) {
    if (likely(is_below(number, KEPT_INTEGERS) && kept_integers[number >> 1])) return Py_NewRef(kept_integers[number >> 1]);
    return box_anew(number);
}

/* Lists. A short one that nobody holds any more is emptied and kept, with its storage, to be the next new one. */

#define MOST_SPARE_LISTS 64
#define LONGEST_SPARE_LIST 32
static PyObject *spare_lists[MOST_SPARE_LISTS];
static int spare_count;

CPy_NOINLINE static void release_last_reference(PyObject *object) {
    if (PyList_CheckExact(object) && ROOM(object) <= LONGEST_SPARE_LIST) {
        Py_ssize_t size = Py_SIZE(object);
        RESIZE(object, 0);
        while (size > 0) Py_XDECREF(ITEMS(object)[--size]);
        if (spare_count < MOST_SPARE_LISTS) {
            spare_lists[spare_count++] = object;
            return;
        }
    }
    Py_DECREF(object);
}

INLINE void release(PyObject *object) {
    if (likely(Py_REFCNT(object) != 1)) Py_DECREF(object);
    else release_last_reference(object);
}

INLINE bool has_spare(Py_ssize_t size) {
    if (unlikely(spare_count == 0)) return false;
    PyObject *list = spare_lists[spare_count - 1];
    /* Somebody could have found it, and even changed it, through gc.get_objects. */
    return likely((size_t)size <= (size_t)ROOM(list) && Py_REFCNT(list) == 1 && Py_SIZE(list) == 0);
}

INLINE PyObject *new_list(Py_ssize_t size) {
    if (!has_spare(size)) return PyList_New(size);
    PyObject *list = spare_lists[--spare_count];
    for (Py_ssize_t place = 0; place < size; place++) ITEMS(list)[place] = NULL;
    RESIZE(list, size);
    return list;
}

INLINE int append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ROOM(list))) return PyList_Append(list, item);
    ITEMS(list)[size] = Py_NewRef(item);
    RESIZE(list, size + 1);
    return 0;
}

/* Python would shrink the storage of a stack, such as the agenda, only to grow it again. */
INLINE PyObject *pop_last(PyObject *list) {
    if (unlikely(Py_SIZE(list) == 0)) return CPyList_PopLast(list);
    RESIZE(list, Py_SIZE(list) - 1);
    return ITEMS(list)[Py_SIZE(list)];
}

CPy_NOINLINE static PyObject *other_item(PyObject *list, CPyTagged place) { return CPyList_GetItem(list, place); }
CPy_NOINLINE static PyObject *other_lent(PyObject *list, CPyTagged place) { return CPyList_GetItemBorrow(list, place); }

INLINE PyObject *item_at(PyObject *list, CPyTagged place) {
    return likely(is_below(place, Py_SIZE(list))) ? Py_NewRef(ITEMS(list)[place >> 1]) : other_item(list, place);
}

INLINE PyObject *lent_at(PyObject *list, CPyTagged place) {
    return likely(is_below(place, Py_SIZE(list))) ? ITEMS(list)[place >> 1] : other_lent(list, place);
}

#define ABSENT -1
#define UNSURE -2

/* The place of a small integer, or of an object that is equal only to itself, among others of its kind. */
INLINE Py_ssize_t find(PyObject **items, Py_ssize_t size, PyObject *wanted) {
    PyTypeObject *kind = Py_TYPE(wanted);
    bool numbers = kind == &PyLong_Type;
    if (numbers ? !IS_SMALL(wanted) : kind->tp_richcompare != PyBaseObject_Type.tp_richcompare) return UNSURE;
    for (Py_ssize_t place = 0; place < size; place++) {
        PyObject *item = items[place];
        if (item == wanted) return place;
        if (unlikely(Py_TYPE(item) != kind)) return UNSURE;
        if (numbers && IS_SMALL(item) && VALUE(item) == VALUE(wanted)) return place;
    }
    return ABSENT;
}

static int contains(PyObject *items, PyObject *wanted) {
    bool plain = PyList_CheckExact(items) || PyTuple_CheckExact(items);
    Py_ssize_t place = plain ? find(PySequence_Fast_ITEMS(items), Py_SIZE(items), wanted) : UNSURE;
    return place == UNSURE ? PySequence_Contains(items, wanted) : place != ABSENT;
}

static int remove_from(PyObject *list, PyObject *wanted) {
    Py_ssize_t place = find(ITEMS(list), Py_SIZE(list), wanted);
    if (place < 0) return CPyList_Remove(list, wanted);
    PyObject *item = ITEMS(list)[place];
    RESIZE(list, Py_SIZE(list) - 1);
    for (; place < Py_SIZE(list); place++) ITEMS(list)[place] = ITEMS(list)[place + 1];
    Py_DECREF(item);
    return 0;
}

static PyObject *extend(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(list) || !PyList_CheckExact(more) || Py_SIZE(list) + Py_SIZE(more) > ROOM(list))
        return PySequence_InPlaceConcat(list, more);
    Py_ssize_t size = Py_SIZE(list), added = Py_SIZE(more);
    for (Py_ssize_t place = 0; place < added; place++) ITEMS(list)[size + place] = Py_NewRef(ITEMS(more)[place]);
    RESIZE(list, size + added);
    return Py_NewRef(list);
}

static PyObject *copy_of(PyObject *list) {
    if (!PyList_CheckExact(list) || !has_spare(Py_SIZE(list))) return CPyList_Copy(list);
    PyObject *copy = spare_lists[--spare_count];
    for (Py_ssize_t place = 0; place < Py_SIZE(list); place++) ITEMS(copy)[place] = Py_NewRef(ITEMS(list)[place]);
    RESIZE(copy, Py_SIZE(list));
    return copy;
}

#define CPyTagged_FromObject unbox
#define CPyTagged_BorrowFromObject borrow
#define CPyTagged_StealAsObject box
#define CPyTagged_INCREF(number) (unlikely(CPyTagged_CheckLong(number)) ? hold_large(number) : (void)0)
#define CPyTagged_DECREF(number) (unlikely(CPyTagged_CheckLong(number)) ? drop_large(number) : (void)0)
#define CPyTagged_DecRef drop_large
#define PyList_New new_list
#define PyList_Append append
#define CPyList_PopLast pop_last
#define CPyList_GetItem item_at
#define CPyList_GetItemShort item_at
#define CPyList_GetItemBorrow lent_at
#define CPyList_GetItemShortBorrow lent_at
#define CPyList_Copy copy_of
#define CPyList_Remove remove_from
#define PySequence_InPlaceConcat extend
#define CPySequence_InPlaceConcat extend
#define PySequence_Contains contains
#undef CPy_DECREF
#undef CPy_DECREF_NO_IMM
#define CPy_DECREF(object) release((PyObject *)(object))
#define CPy_DECREF_NO_IMM(object) release((PyObject *)(object))

/* Our objects nest deeply only by way of lists, tuples and dicts, which guard their own freeing against that. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc)
#define CPy_TRASHCAN_END(object)

__attribute__((cold)) void CPy_AddTraceback(const char *, const char *, int, PyObject *);
__attribute__((cold)) void CPy_TypeError(const char *, PyObject *);

#endif
