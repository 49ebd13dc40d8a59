package stable

import (
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"slices"
)

const (
	exponent = 65537
	// mostWork keeps a render well within a call's CPU limit. Its unit is one test of a number of 1024 bits.
	mostWork = 160
)

// smallPrimes is the product of the primes below 2048. Most candidates share a factor with it, which is cheap to find.
var smallPrimes = func() *big.Int {
	product := big.NewInt(1)
	for n := int64(3); n < 2048; n += 2 {
		if candidate := big.NewInt(n); candidate.ProbablyPrime(0) {
			product.Mul(product, candidate)
		}
	}
	return product
}()

// privateKey gives it as PEM. An RSA key can take more CPU than one call has, and the library cannot pause.
// So its primes are sought here, and one that has been found is kept for the next call.
func (s *Source) privateKey(algorithm string, bits int) (string, error) {
	generate := original["genPrivateKey"].(func(string) string)
	if s.isProbe {
		return generate("ecdsa"), nil
	} else if algorithm != "rsa" && algorithm != "" {
		return generate(algorithm), nil
	}
	p, err := s.prime(bits / 2)
	if err != nil {
		return "", err
	}
	q, err := s.prime(bits / 2)
	if err != nil {
		s.memory.Primes = append(s.memory.Primes, p.Text(16))
		return "", err
	}
	one := big.NewInt(1)
	totient := new(big.Int).Mul(new(big.Int).Sub(p, one), new(big.Int).Sub(q, one))
	key := &rsa.PrivateKey{
		PublicKey: rsa.PublicKey{N: new(big.Int).Mul(p, q), E: exponent},
		D:         new(big.Int).ModInverse(big.NewInt(exponent), totient),
		Primes:    []*big.Int{p, q},
	}
	key.Precompute()
	if err := key.Validate(); err != nil {
		return "", err
	}
	return string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})), nil
}

// prime draws each candidate anew, so a search that is cut short loses nothing.
func (s *Source) prime(bits int) (*big.Int, error) {
	for at, text := range s.memory.Primes {
		if found, ok := new(big.Int).SetString(text, 16); ok && found.BitLen() == bits {
			s.memory.Primes = slices.Delete(s.memory.Primes, at, at+1)
			return found, nil
		}
	}
	const rounds = 4
	one, scale, bytes := big.NewInt(1), bits/1024, make([]byte, bits/8)
	for cost := scale * scale * scale; s.work < mostWork; {
		s.random().Read(bytes)
		// With its two top bits set, a product of two has the full length.
		bytes[0] |= 0xc0
		bytes[len(bytes)-1] |= 1
		candidate := new(big.Int).SetBytes(bytes)
		hasNoInverse := new(big.Int).Mod(candidate, big.NewInt(exponent)).Cmp(one) == 0
		if hasNoInverse || new(big.Int).GCD(nil, nil, smallPrimes, candidate).Cmp(one) != 0 {
			continue
		}
		s.work += cost
		if candidate.ProbablyPrime(rounds) {
			s.work += 2 * rounds * cost
			return candidate, nil
		}
	}
	return nil, ErrUnfinished
}
