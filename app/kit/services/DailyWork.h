#pragma once

#include "app/kit/services/Services.h"
#include "core/sessions/WorkDeal.h"

namespace recre {

/// « Travail du jour » as the pages see it: whose work to show, how to open it, and its words.
struct DailyWork {
    Q_DECLARE_TR_FUNCTIONS(DailyWork)

public:
    Profile pupil;
    WorkProgress progress;

    /// The work that a home page shows: that of the first person here who has some left, or else the finished work of
    /// the current profile. Never one that this computer cannot play.
    static std::optional<DailyWork> ofThoseHere(Services& services);
    /// Resumes the pupil's round, or deals a new one.
    static void open(Services& services);
    /// Whether the current profile can play nothing but this work.
    bool shutsOtherGames(Services& services) const;

    /// The sentence that says who must first finish their work. Empty if nobody must: see firstKeptByWork().
    static QString refusal(Services& services, const std::vector<ProfileId>& people,
                           const std::optional<Setup>& setup = {});
    /// After a round of the work, says in the banner how far it has got.
    static void tellProgress(Services& services, const GameSession& session);

    /// Such as « 2 parties sur 3 » or « 7 paires sues sur 10 ».
    static QString countText(const WorkProgress& progress);
};

} // namespace recre
