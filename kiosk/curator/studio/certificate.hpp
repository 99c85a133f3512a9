// The kiosk's own certificate for HTTPS, which it makes once and keeps.
#pragma once

#include "kiosk/museum/state/state.hpp"

#include <openssl/types.h>

#include <memory>
#include <string>

namespace senet::studio {

struct Certificate {
    std::shared_ptr<X509> signed_part;
    std::shared_ptr<EVP_PKEY> key;

    /// Its SHA-256, as pairs of capital hexadecimal digits between colons.
    std::string fingerprint() const;
};

/// The key and the certificate, in PEM.
std::filesystem::path certificate_file(const StateFolder& state);

/// Makes one if there is none, or in place of a damaged one, which is set aside. Throws std::runtime_error
/// if it cannot be read or stored.
Certificate kept_certificate(const StateFolder& state);

} // namespace senet::studio
