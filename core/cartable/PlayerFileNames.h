#pragma once

// The names of the entries that PlayerFiles reads and writes.
namespace recre::cartable {

inline constexpr auto peopleFile = "profiles.jsonl";
inline constexpr auto variantsFile = "variants.jsonl";
inline constexpr auto materialsFile = "materials.jsonl";
inline constexpr auto finishedFile = "results.jsonl";
inline constexpr auto unfinishedFile = "unfinished.jsonl";
inline constexpr auto tournamentsFile = "tournaments.jsonl";
inline constexpr auto choicesFile = "choices.jsonl";
inline constexpr auto seriesFile = "series.jsonl";
inline constexpr auto dealsFile = "deals.jsonl";

} // namespace recre::cartable
