package stable

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"

	"oarlock.dev/helm-operator/cluster"
)

// original holds the functions that Helm would call. They make the values, so those have the usual form.
var original = sprig.TxtFuncMap()

// Functions replaces each function of a template whose result would differ from one render to the next.
func (s *Source) Functions() template.FuncMap {
	functions := template.FuncMap{
		"oarlockEnter": s.enter,
		"oarlockLeave": s.leave,
		"now":          s.time,
		"randInt":      s.integer,
		"shuffle":      s.shuffle,
		"keys":         sortedKeys,
		"values":       sortedValues,

		"randBytes": func(count int) (string, error) {
			return s.drawText(fmt.Sprint("randBytes ", count), "", func() (string, error) {
				return original["randBytes"].(func(int) (string, error))(count)
			})
		},
		"uuidv4": func() (string, error) {
			return s.drawText("uuidv4", "", func() (string, error) { return original["uuidv4"].(func() string)(), nil })
		},
		"bcrypt": func(password string) (string, error) {
			return s.drawText("bcrypt", cluster.Digest(password), func() (string, error) {
				return original["bcrypt"].(func(string) string)(password), nil
			})
		},
		"htpasswd": func(user, password string) (string, error) {
			return s.drawText("htpasswd "+user, cluster.Digest(password), func() (string, error) {
				return original["htpasswd"].(func(string, string) string)(user, password), nil
			})
		},
		"encryptAES": func(password, text string) (string, error) {
			return s.drawText("encryptAES", cluster.Digest(password, text), func() (string, error) {
				return original["encryptAES"].(func(string, string) (string, error))(password, text)
			})
		},
	}
	for _, name := range []string{"randAlphaNum", "randAlpha", "randAscii", "randNumeric"} {
		functions[name] = func(count int) (string, error) {
			return s.drawText(fmt.Sprint(name, " ", count), "", func() (string, error) {
				return original[name].(func(int) string)(count), nil
			})
		}
	}
	maps.Copy(functions, s.certificateFunctions())
	return functions
}

// time is when the template first asked for it.
func (s *Source) time() (time.Time, error) {
	text, err := s.drawText("now", "", func() (string, error) { return s.now.UTC().Format(time.RFC3339Nano), nil })
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339Nano, text)
}

func (s *Source) integer(least, end int) (int, error) {
	text, err := s.drawText(fmt.Sprint("randInt ", least, end), "", func() (string, error) {
		return strconv.Itoa(least + rand.New(s.random()).IntN(end-least)), nil
	})
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(text)
}

func (s *Source) shuffle(text string) (string, error) {
	return s.drawText("shuffle", cluster.Digest(text), func() (string, error) {
		letters := []rune(text)
		rand.New(s.random()).Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
		return string(letters), nil
	})
}

// sortedKeys and sortedValues give one of the orders that Helm leaves to chance.
func sortedKeys(dictionaries ...map[string]any) []string {
	keys := []string{}
	for _, dictionary := range dictionaries {
		keys = append(keys, slices.Sorted(maps.Keys(dictionary))...)
	}
	return keys
}

func sortedValues(dictionary map[string]any) []any {
	values := []any{}
	for _, key := range sortedKeys(dictionary) {
		values = append(values, dictionary[key])
	}
	return values
}
