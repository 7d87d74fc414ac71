#include "combat/ruleset/action.hpp"

namespace lockhit::detail {

// It stands here since an effect may hold actions.
EffectBody::EffectBody(const EffectBody& other) : kind_{other.kind_}, keys_{other ? kind_->make() : nullptr} {
    for (const EffectKey& key : other ? other->keys() : EffectKeyList{}) {
        std::visit([&]<class Field>(Field* from) { *field<Field>(key.name) = *from; }, key.field);
    }
}

} // namespace lockhit::detail
