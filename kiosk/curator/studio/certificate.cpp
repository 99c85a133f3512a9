#include "kiosk/curator/studio/certificate.hpp"

#include "kiosk/system/files/files.hpp"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <array>
#include <stdexcept>

namespace senet::studio {
namespace {

void must_succeed(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("OpenSSL could not make the studio's certificate");
}

/// It holds neither today's date nor a network's address, so a wrong clock or a new network never spoils it.
std::string new_certificate_pem() {
    const std::shared_ptr<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const std::shared_ptr<X509> owned(X509_new(), X509_free);
    const std::shared_ptr<BIGNUM> serial(BN_new(), BN_free);
    const std::shared_ptr<BIO> pem(BIO_new(BIO_s_mem()), BIO_free);
    must_succeed(key && owned && serial && pem);
    X509* made = owned.get();
    X509_NAME* name = X509_get_subject_name(made);
    // Firefox refuses a second kiosk whose certificate has the first one's name and serial number.
    must_succeed(BN_rand(serial.get(), 127, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) == 1 &&
                 BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(made)) != nullptr &&
                 X509_set_version(made, X509_VERSION_3) == 1 && X509_set_pubkey(made, key.get()) == 1 &&
                 X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                            reinterpret_cast<const unsigned char*>("Senet studio"), -1, -1,
                                            0) == 1 &&
                 X509_set_issuer_name(made, name) == 1 &&
                 ASN1_TIME_set_string_X509(X509_getm_notBefore(made), "20000101000000Z") == 1 &&
                 ASN1_TIME_set_string_X509(X509_getm_notAfter(made), "99991231235959Z") == 1);
    for (const auto& [kind, value] : {std::pair{NID_basic_constraints, "critical,CA:FALSE"},
                                      {NID_key_usage, "critical,digitalSignature"},
                                      {NID_ext_key_usage, "serverAuth"},
                                      {NID_subject_alt_name, "DNS:localhost,IP:127.0.0.1"}}) {
        const std::shared_ptr<X509_EXTENSION> extension(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value),
                                                        X509_EXTENSION_free);
        must_succeed(extension && X509_add_ext(made, extension.get(), -1) == 1);
    }
    must_succeed(X509_sign(made, key.get(), EVP_sha256()) > 0 &&
                 PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1 &&
                 PEM_write_bio_X509(pem.get(), made) == 1);
    std::string text(BIO_ctrl_pending(pem.get()), '\0');
    must_succeed(BIO_read(pem.get(), text.data(), static_cast<int>(text.size())) == std::ssize(text));
    return text;
}

/// Nothing unless both halves are whole and belong together.
std::optional<Certificate> certificate_in(const std::string& pem) {
    const auto source = [&] {
        return std::shared_ptr<BIO>(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    };
    const auto no_password = [](char*, int, int, void*) { return -1; };
    Certificate read{{PEM_read_bio_X509(source().get(), nullptr, no_password, nullptr), X509_free},
                     {PEM_read_bio_PrivateKey(source().get(), nullptr, no_password, nullptr), EVP_PKEY_free}};
    if (!read.signed_part || !read.key)
        return std::nullopt;
    const std::shared_ptr<EVP_PKEY_CTX> checker(EVP_PKEY_CTX_new(read.key.get(), nullptr), EVP_PKEY_CTX_free);
    if (!checker || EVP_PKEY_check(checker.get()) != 1 ||
        X509_verify(read.signed_part.get(), read.key.get()) != 1)
        return std::nullopt;
    return read;
}

} // namespace

std::string Certificate::fingerprint() const {
    std::array<unsigned char, 32> digest{};
    std::array<char, 3 * digest.size()> text{};
    must_succeed(
        X509_digest(signed_part.get(), EVP_sha256(), digest.data(), nullptr) == 1 &&
        OPENSSL_buf2hexstr_ex(text.data(), text.size(), nullptr, digest.data(), digest.size(), ':') == 1);
    return text.data();
}

std::filesystem::path certificate_file(const StateFolder& state) {
    return state.root / "certificate-v1.pem";
}

Certificate kept_certificate(const StateFolder& state) {
    const std::filesystem::path file = certificate_file(state);
    if (const std::optional<std::string> stored = read_file(file)) {
        // A copy that came back from a stick has lost its permissions.
        std::error_code read_only;
        std::filesystem::permissions(
            file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write, read_only);
        if (std::optional<Certificate> kept = certificate_in(*stored))
            return std::move(*kept);
        set_aside(file);
    }
    const std::string pem = new_certificate_pem();
    write_file(file, pem, WriteMode::secret);
    return certificate_in(pem).value();
}

} // namespace senet::studio
