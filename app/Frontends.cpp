#include "app/Frontends.h"

#include "app/memory/MemoryFrontend.h"
#include "app/morpion/MorpionFrontend.h"
#include "app/pong/PongFrontend.h"
#include "app/proximity/ProximityFrontend.h"
#include "app/snake/SnakeFrontend.h"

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
        instanceOf<pong::PongFrontend>(),
    };
    return frontends;
}

} // namespace recre
