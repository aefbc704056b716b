#pragma once

#include "core/revisions/ItemIndex.h"

// How items that would look alike are told apart. Every computer that holds the same items gives the same answer.
namespace recre {

/// Sets LocalItem::name. Pupils of the same first name get as much of their family name as tells them apart; other
/// profiles, classes and decks of the same name get a number, except the oldest.
void giveDistinctNames(ItemIndex& index);

/// Changes the colour, or failing that the face, of a pupil who has both in common with a classmate.
void giveDistinctFaces(ItemIndex& index);

} // namespace recre
