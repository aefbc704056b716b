#pragma once

#include "core/storage/Connection.h"
#include "core/storage/Results.h"

#include <map>

namespace recre::storage {

enum class VariantId : qint64 {};

} // namespace recre::storage

/// A summary for each profile and variant, so that nothing here slows down as results pile up.
namespace recre::storage::standings {

/// With no ranking it sets no record here: the challenge has one for each day.
void count(Connection& sql, const Result& result, VariantId variant, std::optional<Ranking> ranking);
/// Makes them all again from the results.
void recount(Connection& sql);

/// By variant key. Without a profile, those of the whole family; without a variant, all those of the game.
Standings find(Connection& sql, std::optional<ProfileId> profile, const QString& game,
               const std::optional<QString>& variant = {});
std::map<ProfileId, Standing> byProfile(Connection& sql, const QString& game, const QString& variant);
Tally tally(Connection& sql, std::optional<ProfileId> profile, const QString& game);
std::optional<Setup> sampleOf(Connection& sql, const QString& game, const QString& variant);
std::vector<PlayedVariant> playedVariants(Connection& sql, const QString& game);

} // namespace recre::storage::standings
