function i(r){return r.charAt(0).toUpperCase()+r.slice(1)}export{i as a};
