package stable

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"maps"
	"reflect"
	"text/template"
	"time"

	"oarlock.dev/helm-operator/cluster"
)

// Certificate has the fields that a template expects of one.
type Certificate struct{ Cert, Key string }

// certificateFunctions takes an empty key to mean a new one.
func (s *Source) certificateFunctions() template.FuncMap {
	authority := func(name string, days int, key string) (Certificate, error) {
		return s.certificate("genCA", key, nil, name, days)
	}
	selfSigned := func(name string, addresses, hosts []any, days int, key string) (Certificate, error) {
		return s.certificate("genSelfSignedCert", key, nil, name, addresses, hosts, days)
	}
	signed := func(name string, addresses, hosts []any, days int, signer any, key string) (Certificate, error) {
		ca, err := certificateIn(signer)
		if err != nil {
			return Certificate{}, err
		}
		return s.certificate("genSignedCert", key, &ca, name, addresses, hosts, days)
	}
	return template.FuncMap{
		"genCAWithKey":             authority,
		"genSelfSignedCertWithKey": selfSigned,
		"genSignedCertWithKey":     signed,

		"genCA": func(name string, days int) (Certificate, error) { return authority(name, days, "") },
		"genSelfSignedCert": func(name string, addresses, hosts []any, days int) (Certificate, error) {
			return selfSigned(name, addresses, hosts, days, "")
		},
		"genSignedCert": func(name string, addresses, hosts []any, days int, signer any) (Certificate, error) {
			return signed(name, addresses, hosts, days, signer, "")
		},
		"genPrivateKey": func(algorithm string) (string, error) {
			return s.drawText("genPrivateKey", cluster.Digest(algorithm), func() (string, error) { return s.privateKey(algorithm, 4096) })
		},
	}
}

func (s *Source) certificate(function, key string, signer *Certificate, arguments ...any) (Certificate, error) {
	values, err := s.draw(function, cluster.Digest(key, signer, arguments), func() (_ []string, err error) {
		if signer != nil {
			converted, err := s.asOriginal(*signer)
			if err != nil {
				return nil, err
			}
			arguments = append(arguments, converted)
		}
		if key == "" {
			if key, err = s.privateKey("rsa", 2048); err != nil {
				return nil, err
			}
		}
		made, err := callOriginal(function+"WithKey", append(arguments, key)...)
		if err != nil {
			return nil, err
		}
		certificate, err := certificateIn(made)
		return []string{certificate.Cert, certificate.Key}, err
	})
	if err != nil {
		return Certificate{}, err
	}
	return Certificate{values[0], values[1]}, nil
}

// asOriginal gives a signer the private type that the original functions take.
func (s *Source) asOriginal(signer Certificate) (any, error) {
	// Another tool made this authority, and threw its key away. Only a new one can sign.
	if signer.Key == "" {
		before := len(s.memory.Draws)
		maps.DeleteFunc(s.memory.Draws, func(_ string, draw Draw) bool { return draw.Values[0] == signer.Cert })
		if len(s.memory.Draws) < before {
			return nil, ErrUnfinished
		}
	}
	encode := base64.StdEncoding.EncodeToString
	return callOriginal("buildCustomCert", encode([]byte(signer.Cert)), encode([]byte(signer.Key)))
}

func callOriginal(function string, arguments ...any) (any, error) {
	var given []reflect.Value
	for _, argument := range arguments {
		given = append(given, reflect.ValueOf(argument))
	}
	results := reflect.ValueOf(original[function]).Call(given)
	err, _ := results[1].Interface().(error)
	return results[0].Interface(), err
}

// certificateIn takes one of ours, or one that buildCustomCert made.
func certificateIn(value any) (Certificate, error) {
	found, wanted := reflect.ValueOf(value), reflect.TypeFor[Certificate]()
	if !found.IsValid() || !found.CanConvert(wanted) {
		return Certificate{}, errors.New("the signer is not a certificate")
	}
	return found.Convert(wanted).Interface().(Certificate), nil
}

// renewalOf is when a tenth of a certificate's life is left. Helm would make a new one with each upgrade.
func renewalOf(values []string) int64 {
	block, _ := pem.Decode([]byte(values[0]))
	if block == nil || block.Type != "CERTIFICATE" {
		return 0
	}
	certificate, err := x509.ParseCertificate(block.Bytes)
	if err != nil {
		return 0
	}
	life := certificate.NotAfter.Sub(certificate.NotBefore)
	if life < time.Hour {
		return 0
	}
	return certificate.NotAfter.Add(-life / 10).Unix()
}
