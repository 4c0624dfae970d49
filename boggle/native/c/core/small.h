/* A small board's words and totals. */
#pragma once
#include "awards.h"
#include "cells.h"
#include "targets.h"

/* Working memory for searches of one index, by one thread at a time. */
typedef struct Small Small;

Small *small_new(const Index *index); /* NULL if memory runs out */
void small_free(Small *small);

/* The nodes of a board's words, each once, until the next search. NULL if it is too repetitive. */
const uint32_t *small_words(Small *small, Target target, const Cells *cells, size_t *count);

/* Add up awards[length] for each word. False if it is too repetitive. */
bool small_score(Small *small, Target target, const Cells *cells, const Award *awards,
                 Totals *totals);

/* The paths tried in all searches so far, by which callers ration their time. */
uint64_t small_effort(const Small *small);
