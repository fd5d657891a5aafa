storage = declare_dependency(dependencies: [base, jansson])
