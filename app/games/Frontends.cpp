#include "app/games/Frontends.h"

#include "app/games/memory/MemoryFrontend.h"
#include "app/games/morpion/MorpionFrontend.h"
#include "app/games/pong/PongFrontend.h"
#include "app/games/proximity/ProximityFrontend.h"
#include "app/games/quiz/QuizFrontend.h"
#include "app/games/snake/SnakeFrontend.h"
#include "app/games/taquin/TaquinFrontend.h"

namespace recre {
namespace {

template <typename T>
const Frontend* instanceOf()
{
    static const T frontend;
    return &frontend;
}

} // namespace

Frontends allFrontends()
{
    static const std::array frontends{
        instanceOf<proximity::ProximityFrontend>(), instanceOf<memory::MemoryFrontend>(),
        instanceOf<morpion::MorpionFrontend>(),     instanceOf<snake::SnakeFrontend>(),
        instanceOf<pong::PongFrontend>(),           instanceOf<taquin::TaquinFrontend>(),
        instanceOf<quiz::QuizFrontend>(),
    };
    return frontends;
}

} // namespace recre
